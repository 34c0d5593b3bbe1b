/** Of all that is written: documents, databases and export files. Earlier ones are only read. */
export const STORAGE_VERSION = 4;
