// src/hook/main.ts
import { run } from "./hook.mjs";
await run();
