const LATIN = 'aceopxyijskmhtbdABCEHKMOPTXYIJSaoviptuABEZHIKMNOPTYX';
const FOREIGN = 'асеорхуіјѕкмһтьԁАВСЕНКМОРТХУІЈЅαονιρτυΑΒΕΖΗΙΚΜΝΟΡΤΥΧ';

const MIXED_SCRIPTS = /[\u0370-\u052F](?:[a-z]|(?<=[a-z].))/i;
const SMALL_CAPITALS = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ';
const SMALL_CAPITAL = /[ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢ]/g;

function translate(word: string, from: string, to: string): string {
  return Array.from(word, (letter) => to[from.indexOf(letter)] ?? letter).join('');
}

/** Undoes letters borrowed from another alphabet for their shape. */
export function undoLookAlikes(text: string): string {
  if (!/[\u0250-\u052F\u1D00-\u1D2B]/.test(text)) return text;
  const plain = text.replace(SMALL_CAPITAL, (letter) => String.fromCharCode(0x61 + SMALL_CAPITALS.indexOf(letter)));
  if (!MIXED_SCRIPTS.test(plain)) return plain;
  return plain.replace(/[a-z\u0370-\u052F]+/gi, (word) => {
    const latin = translate(word, FOREIGN, LATIN);
    return /^[a-z]+$/i.test(latin) ? latin : translate(word, LATIN, FOREIGN);
  });
}
