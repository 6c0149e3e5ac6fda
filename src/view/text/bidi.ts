// Users' names stand in English sentences beside figures. Left alone, a right-to-left name draws the figures and
// names next to it into its own order, and a control such as U+202E reverses the rest of the line.

/** The blocks of Hebrew, Arabic and the other right-to-left scripts. */
const RTL = "\\u0590-\\u08FF\\uFB1D-\\uFDFF\\uFE70-\\uFEFC\\u{10800}-\\u{10FFF}\\u{1E800}-\\u{1EFFF}";
const WORD = `[${RTL}][${RTL}\\p{M}\\u200C\\u200D]*`;
/** Words with only what a name may have between them. A comma or a stop may be ours, between two names. */
const NAME = `${WORD}(?:(?:[ '"’-]+|[ -]\\d+ )${WORD})*`;
/** Whole sentences at the end of a line, as a goal's text is. Ours all have some English in them. */
const SENTENCES = `(?<=^|[.:] )[${RTL}][^A-Za-z\\n]*[.!?؟]$`;

const PHRASES = new RegExp(`${SENTENCES}|${NAME}`, "gmu");
const AFFECTED = new RegExp(`[${RTL}\\p{Bidi_Control}]`, "u");

export function withoutBidiControls(text: string): string {
  return text.replaceAll(/\p{Bidi_Control}/gu, "");
}

/** A line as it is to be shown: each right-to-left phrase in it is isolated, and moves nothing outside itself. */
export function bidiIsolated(text: string): string {
  return AFFECTED.test(text) ? withoutBidiControls(text).replaceAll(PHRASES, "\u2067$&\u2069") : text;
}
