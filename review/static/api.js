// Requests. Addresses are relative, so each carries the token that is in the page's own.

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function request(path, query = {}, options = {}) {
  let response;
  try {
    response = await fetch(`${path}?${new URLSearchParams(query)}`, options);
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Refusal("`nasion review` is not answering", 0);
  }
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new Refusal(body.error ?? `the request failed (${response.status})`, response.status);
}

export const get = async (path, query) => (await request(path, query)).json();

export async function post(path, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await request(path, {}, options)).json();
}

/** Makes a task that never overlaps itself. Calls that come while it runs are met by one more run. */
export function coalesced(task) {
  let running = null;
  let again = false;
  return () => {
    again = true;
    return (running ??= (async () => {
      try {
        await null;
        while (again) {
          again = false;
          await task();
        }
      } finally {
        running = null;
      }
    })());
  };
}
