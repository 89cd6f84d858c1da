// What the build puts beside the workers' scripts, as far as they use it.

declare const RELEASE: { folder: string; sizes: Record<string, number> };
