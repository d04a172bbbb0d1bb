// `tools/pack.ts` fills these in.
declare const WORKER_SOURCE: string;
declare const UNPACKER_SOURCE: string;
/** What the engine answered when the page was built. It is shown until the engine has started. */
declare const FIRST_SCREEN: {
  catalogue: import("./protocol").Catalogue;
  set: import("./protocol").Assembled;
  sheet: import("./protocol").Pictured;
};

/** What wasm-bindgen makes of `src/web/binding.rs`. */
declare module "engine-glue" {
  export function initSync(options: { module: WebAssembly.Module }): unknown;
  export function call(
    request: string,
    file: Uint8Array,
  ): { json: string; file: Uint8Array<ArrayBuffer>; free(): void };
}

/** The WebAssembly of `brotli-dec-wasm`. */
declare module "brotli-decoder-bytes" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

// Chromium's access to files, which TypeScript's own types leave out.
interface FilePickerOptions {
  suggestedName?: string;
  types: { description: string; accept: Record<string, string[]> }[];
}
declare function showSaveFilePicker(options: FilePickerOptions): Promise<FileSystemFileHandle>;
declare function showOpenFilePicker(options: FilePickerOptions): Promise<[FileSystemFileHandle]>;
interface FileSystemHandle {
  queryPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
  requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
}
