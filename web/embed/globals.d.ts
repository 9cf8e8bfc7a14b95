// What the build supplies to embed.js, and the type checker cannot see.

/** The text of embed.css. */
declare const STYLE: string;
/** The words on the waiting picture's button, by language. */
declare const PLAY: Record<string, string>;
