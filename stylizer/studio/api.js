// The service's HTTP API, with the token that this tab holds.

export const session = {
  personas: [],
  get persona() {
    const chosen = sessionStorage.getItem("persona");
    const names = this.personas.map((each) => each.name);
    return [chosen, this.default].find((name) => names.includes(name)) ?? names[0];
  },
  set persona(name) {
    sessionStorage.setItem("persona", name);
  },
  async refresh() {
    Object.assign(this, await call("GET", "personas"));
  },
};

export const own = (name, path = "") => `personas/${encodeURIComponent(name)}${path}`;

async function request(method, path, body, headers = {}) {
  const token = sessionStorage.getItem("token");
  if (token) headers.Authorization = `Bearer ${token}`;
  const response = await fetch(`../v1/${path}`, { method, headers, body }).catch(() => {
    throw new Error("The stylizer does not answer. Is it still running?");
  });
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event("locked"));
  throw failure(await response.json().catch(() => ({ error: `Error ${response.status}.` })));
}

const failure = (row) => Object.assign(new Error(row.error), row);

export const call = async (method, path, body) =>
  (await request(method, path, body && JSON.stringify(body))).json();

export const download = async (path) => (await request("GET", path)).blob();

export async function upload(method, path, files, onProgress = () => {}) {
  const body = new FormData();
  for (const file of files) body.append("file", file, file.name);
  onProgress({ stage: "Sending", done: 0, total: 0 });
  const response = await request(method, path, body, { Accept: "application/x-ndjson" });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", piece; !(piece = await reader.read()).done;) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    for (const row of lines.map((line) => JSON.parse(line))) {
      if (row.error) throw failure(row);
      if (row.result) return row.result;
      onProgress(row.progress);
    }
  }
  throw new Error("The connection was lost before the work was done.");
}
