// What the page uses of game.js, which Emscripten writes.
export interface Game {
  FS: {
    mkdir(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
    unlink(path: string): void;
  };
  /** src/platform/transfer_web.cpp */
  takeFile(path: string): void;
  /** src/platform/text_exchange_web.cpp */
  takePasted(text: string): void;
  takeOpened(link: string): void;
  takeEdited(text: string): void;
  /** A name of `Report`, in src/ui/action.hpp */
  report(name: string): void;
  /** src/app/loop_web.cpp */
  runFrame(): void;
  callMain(options: string[]): number;
  /** src/platform/window_web.cpp */
  fitCanvas(): void;
  /** src/coach/thinker_web.cpp */
  takeAnswer(job: number, answer: Uint8Array): void;
}

export default function createGame(module: {
  canvas: HTMLCanvasElement;
  page: Record<string, object>;
  printErr(line: string): void;
}): Promise<Game>;
