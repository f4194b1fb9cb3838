import { decodeXML } from 'entities/decode';
import { escapeUTF8 } from 'entities/escape';

/** For text and for attributes in double quotes, in HTML and XML. Apostrophes need no escape there, and get none. */
export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, escapeUTF8);

/** Undoes the escaping of React and of `escapeHtml`. */
export const unescapeHtml = (text: string): string => decodeXML(text);
