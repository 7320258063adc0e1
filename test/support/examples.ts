/** The code blocks of one language in a page. A `text` block right after one is its output. */
export function examplesIn(page, language) {
  const blocks = new RegExp(
    `^\`\`\`${language}\\n([^]*?)^\`\`\`\\n(?:\\n\`\`\`text\\n([^]*?)^\`\`\`)?`,
    "gm",
  );
  return [...page.matchAll(blocks)].map(([, code, output]) => ({ code, output }));
}
