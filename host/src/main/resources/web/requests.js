/**
 * Calls one of the server's JSON routes. If the server refuses, the error has its reason.
 * @template Answer
 * @param {"GET" | "POST"} method
 * @param {string} path
 * @param {Record<string, string>} [query]
 * @returns {Promise<Answer>}
 */
export async function request(method, path, query = {}) {
  const response = await fetch(`${path}?${new URLSearchParams(query)}`, { method });
  const answer = await response.json();
  if (!response.ok) {
    throw new Error(answer.error);
  }
  return answer;
}
