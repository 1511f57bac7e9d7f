// What the page uses of game.js, which Emscripten writes.
/** An `AccessibleNode` of src/ui/accessible_node.hpp */
export interface ScreenNode {
  key: string;
  parent: string;
  role: string;
  left: number;
  top: number;
  width: number;
  height: number;
  name: string;
  help: string;
  value: string;
  selected: number;
  count: number;
  scrolled: number;
  overflow: number;
  isOption: boolean;
  isCurrent: boolean;
  isDisabled: boolean;
  hasFocus: boolean;
}

export interface Game {
  FS: {
    mkdir(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
    unlink(path: string): void;
  };
  /** src/platform/system/transfer_web.cpp */
  takeFile(path: string): void;
  /** src/platform/input/text_exchange_web.cpp */
  takePasted(text: string): void;
  takeOpened(link: string): void;
  takeEdited(text: string): void;
  /** A name of `Report`, in src/ui/action.hpp */
  report(name: string): void;
  /** src/platform/system/screen_reader_web.cpp */
  assist(kind: "focus" | "press" | "select" | "scroll", key: string, amount: number): void;
  /** src/app/loop_web.cpp */
  runFrame(): void;
  callMain(options: string[]): number;
  /** src/platform/window/window_web.cpp */
  fitCanvas(): void;
  /** src/live/courier_web.cpp */
  takeDelivery(call: number, status: number, bytes: Uint8Array, state: string): void;
  /** src/coach/thinker_web.cpp */
  takeAnswer(job: number, answer: Uint8Array): void;
}

export default function createGame(module: {
  canvas: HTMLCanvasElement;
  page: Record<string, object>;
  printErr(line: string): void;
}): Promise<Game>;
