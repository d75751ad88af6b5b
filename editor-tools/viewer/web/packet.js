// Reads what _page.py packs.

export function unpack(buffer) {
  const length = new DataView(buffer).getUint32(0, true);
  const text = new TextDecoder().decode(new Uint8Array(buffer, 4, length));
  return JSON.parse(text, (_, value) => {
    if (!value?.$array) return value;
    const [kind, offset, count] = value.$array;
    return new (kind === "f4" ? Float32Array : Uint32Array)(buffer, 4 + length + offset, count);
  });
}

/** The answer, with its length as `bytes`. */
export async function askServer(request) {
  const response = await fetch("advance", { method: "POST", body: JSON.stringify(request) }).catch(
    () => null,
  );
  if (!response?.ok) throw new Error("The viewer was closed.");
  const buffer = await response.arrayBuffer();
  const answer = unpack(buffer);
  if (answer.error) throw new Error(answer.error);
  return { ...answer, bytes: buffer.byteLength };
}

export function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
}
