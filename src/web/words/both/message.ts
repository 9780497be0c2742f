export type Messages = Readonly<Record<string, readonly [english: string, russian: string]>>;
