import htm from "htm";
import { h } from "preact";

/** Markup as a template. Whatever is put into it stays text. */
export const html = htm.bind(h);
