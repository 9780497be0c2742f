const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EBUSY: "it is in use",
  EISDIR: "it is a folder",
  ENOTDIR: "a file stands where its path needs a folder",
  EEXIST: "it is already there",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENAMETOOLONG: "the name is too long",
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why the system refused, in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ""] ?? (error instanceof Error ? error.message : String(error));
}
