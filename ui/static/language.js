// The language switch, and the `lang` of an address, which stays with its tab until the switch is used.
import { onChange, replaceAddress, runAgain } from "./streamlit.js";

const LANG = "lang";
const REMEMBERED = 204;

export function keepingLanguage(href) {
  const address = new URL(href, location);
  const language = new URLSearchParams(location.search).get(LANG);
  if (language && !address.searchParams.has(LANG)) address.search += `${address.search ? "&" : ""}${LANG}=${encodeURIComponent(language)}`;
  return address;
}

async function isRemembered(language) {
  const request = { method: "POST", headers: { "atout-tab": "" } };
  const answer = await fetch(`./_files/language?language=${language}`, request).catch(() => undefined);
  return answer?.status === REMEMBERED;
}

// Where nothing can be saved, the address holds the choice.
export async function switchLanguage(language, { isLive }) {
  const remembered = await isRemembered(language);
  const address = new URL(location);
  if (!remembered) address.searchParams.set(LANG, language);
  else if (address.searchParams.has(LANG)) address.searchParams.delete(LANG);
  replaceAddress(address);
  if (isLive) runAgain();
  else location.reload();
}

onChange(() => {
  const language = document.querySelector("[data-page-language]")?.dataset.pageLanguage;
  if (language && language !== document.documentElement.lang) document.documentElement.lang = language;
});
