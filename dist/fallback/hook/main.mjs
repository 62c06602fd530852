// src/hook/main.ts
import { run } from "../hosts/claude/hook/hook.mjs";
await run();
