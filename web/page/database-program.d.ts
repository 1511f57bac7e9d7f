// What the page uses of the program that Emscripten makes of src/database/main_web.cpp.
export interface Database {
  fileOfRows(rows: string): Uint8Array;
  rowsOfFile(bytes: Uint8Array): { rows: string; unreadable: number } | { fault: number };
}

export default function createDatabase(): Promise<Database>;
