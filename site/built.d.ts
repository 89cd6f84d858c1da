// What the build puts beside the workers' scripts, as far as they use it.

declare const RELEASE: { folder: string; sizes: Record<string, number> };
declare const cacheOf: typeof import("../src/calcio_zona/web/page/keeping.js").cacheOf;
declare const keepRelease: typeof import("../src/calcio_zona/web/page/keeping.js").keepRelease;
