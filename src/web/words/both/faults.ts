import type { Messages } from "./message.js";

/** Errors and warnings by their codes, and those of the importer's notes whose English speaks of flags or keys. */
export const FAULTS = {
  "fault.other": ["this cannot be played as it is written.", "в таком виде это сыграть не получается."],
  "fault.details": ["The details", "Подробности на английском"],
  "fault.near": ["Did you mean “{near}”?", "Возможно, имелось в виду «{near}»?"],
  "fault.bug": ["cocsim has hit a bug of its own: {message}", "в самой программе произошёл сбой: {message}"],
  "fault.noWorker": [
    "this browser could not run the simulator. {message}",
    "этот браузер не смог запустить расчёт. {message}",
  ],

  "fault.blank": ["this needs a value.", "здесь нужно значение."],
  "fault.notWhole": ["type a whole number.", "нужно целое число."],
  "fault.outOfRange": [
    "type a whole number from {least, number} to {most, number}.",
    "нужно целое число от {least, number} до {most, number}.",
  ],
  "fault.tooSmall": ["this cannot be under {least, number}.", "значение не может быть меньше {least, number}."],
  "fault.tooBig": ["this cannot be over {most, number}.", "значение не может быть больше {most, number}."],
  "fault.tooLong": [
    "this is longer than {most, number} characters.",
    "длина не может быть больше {most, number} знаков.",
  ],
  "fault.overMaximum": ["this is over the maximum of {most, number}.", "это больше максимума, равного {most, number}."],
  "fault.notDice": ["type a number, or dice such as 1d6+2.", "нужно число или кости, например 1d6+2."],
  "fault.tooManyDice": ["there can be no more than {most} dice.", "костей может быть не больше {most}."],
  "fault.tooManyFaces": [
    "a die can have no more than {most, number} faces.",
    "у кости может быть не больше {most, number} граней.",
  ],
  "fault.strayBonus": [
    "the damage bonus belongs in a weapon's damage, and only once.",
    "бонус к урону можно добавить только к урону оружия и только раз.",
  ],
  "fault.notLoss": ["write a Sanity loss such as 1/1d6.", "потеря Рассудка пишется так: 1/1d6."],
  "fault.notRange": ["write a range in whole yards.", "дальность задаётся целым числом ярдов."],
  "fault.noSuchChoice": ["“{typed}” is not one of the choices.", "варианта «{typed}» нет."],
  "fault.noSuchSkill": ["“{typed}” is not a skill of the game.", "навыка «{typed}» в игре нет."],
  "fault.wrongSort": ["this is not the sort of value that belongs here.", "здесь нужно значение другого вида."],
  "fault.unknownKey": [
    "something is set here that the simulator does not know. Mend it as text.",
    "здесь задано что-то, чего симулятор не знает. Исправьте это в тексте.",
  ],
  "fault.givenTwice": ["this is given twice. Mend it as text.", "это задано дважды. Исправьте это в тексте."],

  "fault.tooMany": [
    "a fight can have no more than {most} combatants.",
    "в бою может быть не больше {most} участников.",
  ],
  "fault.emptySide": ["this side has nobody in it.", "на этой стороне никого нет."],
  "fault.oneSide": ["a fight needs two sides.", "для боя нужны две стороны."],
  "fault.nameless": ["this one needs a name.", "нужно имя."],
  "fault.nameTaken": ["the name “{name}” is taken.", "имя «{name}» уже занято."],
  "fault.nobody": ["nobody here is called “{name}”.", "здесь нет никого по имени «{name}»."],
  "fault.noDamage": ["a weapon needs its damage.", "оружию нужен урон."],
  "fault.noRange": [
    "a weapon that shoots needs a range. Give it one as text.",
    "стрелковому оружию нужна дальность. Задайте её в тексте.",
  ],
  "fault.firearmBonus": ["a firearm has no damage bonus.", "у огнестрельного оружия нет бонуса к урону."],
  "fault.bandsDiffer": [
    "it needs one damage for each of its ranges, as 4d6/2d6/1d6 for buckshot.",
    "нужен свой урон на каждую дальность, как 4d6/2d6/1d6 у дроби.",
  ],
  "fault.noGunToReady": [
    "it starts with a firearm in hand, but carries none.",
    "начинает бой с оружием наготове, но огнестрельного при себе нет.",
  ],
  "fault.noSuchWeapon": [
    "rounds are counted for a weapon that it does not carry.",
    "патроны указаны для оружия, которого нет при себе.",
  ],
  "fault.notCarried": ["it has no “{name}”.", "нет при себе: «{name}»."],
  "fault.cannotDodge": ["this one cannot dodge.", "это существо не умеет уклоняться."],
  "fault.tooManyShots": ["the {weapon} fires {most} a turn at most.", "выстрелов за ход не больше {most} ({weapon})."],
  "fault.dyingUnwounded": ["one who is dying has a major wound.", "у умирающего всегда есть серьёзная рана."],
  "fault.fallenWithHp": ["the dying and the dead have no hit points.", "у умирающих и мёртвых нет ПЗ."],
  "fault.fledAtZero": ["one who has fled has a hit point or more.", "у сбежавшего остаётся хотя бы 1 ПЗ."],
  "fault.pastLastRound": ["the fight is a draw after {most} rounds.", "после раунда {most} бой кончается вничью."],
  "fault.notArrived": ["{name} does not arrive until round {round}.", "{name} появляется только в раунде {round}."],
  "fault.alreadyOut": [
    "the goal is to fell {name}, who is already out of the fight.",
    "цель уже достигнута: {name} вне боя.",
  ],
  "fault.badRule": ["this rule cannot be played as it is written.", "в таком виде это правило сыграть не получается."],

  "fault.thrownBonus": [
    "a thrown weapon or a bow gets half the damage bonus or none, as the rules say.",
    "метательное оружие и лук получают половину бонуса к урону или ничего, смотря по правилам.",
  ],
  "fault.gunInMelee": [
    "it has no range, so it is played as a melee weapon.",
    "дальность не задана, поэтому оно считается оружием ближнего боя.",
  ],
  "fault.noBonus": ["the damage bonus is not added to this.", "бонус к урону здесь не прибавляется."],
  "fault.noSkill": ["{skill} has no value, so it is played at 1.", "навык «{skill}» не задан и считается равным 1."],
  "fault.olderEdition": [
    "STR, CON, SIZ and DEX are all 18 or less. If they are from an older edition, multiply them by 5.",
    "СИЛ, ВЫН, ТЕЛ и ЛВК не больше 18. Если они из старой редакции, умножьте их на 5.",
  ],
  "fault.lowRoll": ["this roll is very low for a characteristic.", "для характеристики этот бросок слишком мал."],
  "fault.hugeSkill": ["this is far over 100%.", "это намного больше 100%."],
  "fault.namesake": [
    "this is an ordinary person of that name. For the real one, add it from the catalogue.",
    "это обычный человек с таким именем. Настоящие параметры есть в каталоге.",
  ],
  "fault.idleManeuver": [
    "this maneuver can never be tried, against these foes and by these rules.",
    "против этих врагов и по этим правилам такой манёвр невозможен.",
  ],
  "fault.idleTactic": [
    "one of its tactics is never used in this fight.",
    "одна из заданных тактик в этом бою не применяется.",
  ],
  "fault.idleOrder": ["one of its orders is never reached.", "до одного из приказов дело никогда не доходит."],
  "fault.idleWeapon": [
    "this will never be used. Choose it under “Fights with”.",
    "это оружие не будет использовано. Выберите его в поле «Чем сражается».",
  ],
  "fault.idleSpell": ["it has no order to cast {name}.", "нет приказа творить заклинание «{name}»."],
  "fault.outOfReach": [
    "it reaches {most} yards at most, and the sides start {distance} apart.",
    "бьёт не дальше {most} ярдов, а между сторонами {distance}.",
  ],
  "fault.openingPast": ["a fight that is under way is past its ambush.", "бой уже идёт, и засада позади."],

  "fault.syntax": ["this text cannot be read.", "этот текст не читается."],
  "fault.noScenario": ["this is no scenario. Start from an example.", "это не сценарий. Начните с примера."],
  "fault.noFight": ["this is no fight that the form can show.", "это не бой, который можно показать в форме."],
  "fault.isCharacter": [
    "this is a character, not a scenario. Add it to a side under Encounter.",
    "это персонаж, а не сценарий. Добавьте его на одну из сторон в «Схватке».",
  ],
  "fault.isScenario": [
    "this is a whole scenario, not a character. Open it as a file.",
    "это целый сценарий, а не персонаж. Откройте его как файл.",
  ],
  "fault.otherFile": ["the page cannot read other files.", "страница не может читать другие файлы."],
  "fault.unreadable": [
    "the browser cannot read this. Is it a folder?",
    "браузер не может это прочитать. Может быть, это папка?",
  ],
  "fault.largeScenario": ["a scenario can be no larger than {most} MB.", "сценарий не может быть больше {most} МБ."],
  "fault.tooLarge": [
    "this is too large. Keep only the characters that you need.",
    "это слишком много. Оставьте только нужных персонажей.",
  ],
  "fault.notText": [
    "this is a PDF, a picture or a document. Copy the stat block out of it and paste the text.",
    "это PDF, картинка или документ. Скопируйте из него параметры и вставьте текстом.",
  ],
  "fault.noCharacter": [
    "no character was found. A stat block needs three characteristics side by side, as in “STR 60 CON 50 SIZ 65”.",
    "персонаж не найден. Нужны хотя бы три характеристики подряд, например «СИЛ 60 ВЫН 50 ТЕЛ 65».",
  ],
  "fault.brokenFile": [
    "the file is broken or cut short. Export it again.",
    "файл повреждён или обрезан. Выгрузите его заново.",
  ],
  "fault.unevenRow": [
    "the row “{row}” does not fit the table's headings.",
    "строка «{row}» не сходится с заголовками таблицы.",
  ],

  "note.count": [
    "its heading seems to count {used}; one is read. Set how many there are.",
    "судя по заголовку, их {used}, а прочитан один. Укажите число сами.",
  ],
  "note.fresh": [
    "it fights unhurt. To keep the wounds on its sheet, tick that box and add it again.",
    "начинает бой без ран. Чтобы сохранить раны с листа, отметьте это и добавьте заново.",
  ],
  "note.pulp": ["it is a Pulp hero: choose the Pulp rules.", "это герой палпа: выберите правила «Палп»."],
  "note.inReserve": [
    "it uses its first attack, unless you choose one with a power: {text}.",
    "использует первую атаку, пока вы не выберете особую: {text}.",
  ],
  "note.spells": [
    "it knows {usedNames}, and casts only under a style or an order.",
    "знает заклинания ({usedNames}), но творит их только по стилю игры или по приказу.",
  ],
  "note.notCarried": [
    "“{text}” names a weapon, which is not carried. Give it one if it is at hand.",
    "в словах «{text}» названо оружие, но его нет при себе. Выдайте его, если нужно.",
  ],
  "note.putFirst": [
    "“{name}” is put first, as it does the most damage for its chance.",
    "оружие «{name}» поставлено первым: с учётом шанса оно самое опасное.",
  ],
  "note.like": [
    "“{name}” is taken to be like the catalogue's {like}.",
    "оружие «{name}» считается похожим на «{like}» из каталога.",
  ],
} as const satisfies Messages;
