// Carries a question to the service. Resolves to { value } or to { error }, the service's own
// refusal; rejects if the service could not be reached.

export async function send(route, question, signal) {
  const response = await fetch(`api/v1/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(question),
    signal,
  });
  if (response.status > 500) throw new Error("unavailable");
  const reply = await response.json();
  if (response.ok) return { value: reply };
  // These name a field and a limit in a programmer's terms.
  const overLimit = [413, 422].includes(response.status);
  return { error: overLimit ? { error: "that is too long, or not a known choice" } : reply };
}
