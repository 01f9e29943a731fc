// The server writes times in UTC, since only the browser knows the player's time zone.

export function showLocalTimes() {
  const language = document.documentElement.lang;
  // A reader of English may still want the day before the month.
  const locale = navigator.languages.find((each) => each.startsWith(`${language}-`)) ?? language;
  const format = dateFormat(locale) ?? dateFormat(language);
  for (const time of document.querySelectorAll("time")) {
    if (format) time.textContent = format.format(new Date(time.dateTime));
  }
}

/**
 * Some systems report a language tag that is not well formed, and then there is no format for it.
 * @param {string} locale
 */
function dateFormat(locale) {
  try {
    return new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  } catch {
    return null;
  }
}
