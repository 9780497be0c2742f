/** A thread gets range after range of one job, and compiles it once. A game that has failed in mid-trial is let go. */
export function keepingLatest<Given, Compiled>(
  compile: (given: Given) => Compiled,
): <Played>(given: Given, play: (compiled: Compiled) => Played) => Played {
  let latest: { readonly key: string; readonly compiled: Compiled } | undefined;
  return (given, play) => {
    const key = JSON.stringify(given);
    const kept = latest?.key === key ? latest : { key, compiled: compile(given) };
    latest = undefined;
    const played = play(kept.compiled);
    latest = kept;
    return played;
  };
}
