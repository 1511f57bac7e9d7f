// What the worker uses of jobs.js, which Emscripten writes from src/coach/main_web.cpp.
interface JobRunner {
  start(request: Uint8Array): void;
  resume(): Uint8Array | null;
}

export default function createRunner(): Promise<JobRunner>;
