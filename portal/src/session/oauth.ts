import { sha256 } from "@noble/hashes/sha2.js"; // the browser's own needs HTTPS
import { HubError, json, request, withQuery } from "../api/client";
import { storeToken } from "../api/token";

const CLIENT = { client_id: "portal", redirect_uri: "../" };
const ATTEMPT = "fleetmux-sign-in";

export const base64 = (bytes: Uint8Array) => btoa(String.fromCharCode(...bytes));
export const randomBytes = () => crypto.getRandomValues(new Uint8Array(32));
const forUrl = (bytes: Uint8Array) =>
  base64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** Leaves for the hub's own sign-in form, with PKCE. */
export function beginSignIn() {
  const [state, verifier] = [forUrl(randomBytes()), forUrl(randomBytes())];
  sessionStorage.setItem(ATTEMPT, JSON.stringify({ state, verifier, from: location.href }));
  location.replace(
    withQuery("oauth/authorize", {
      ...CLIENT,
      state,
      response_type: "code",
      code_challenge: forUrl(sha256(new TextEncoder().encode(verifier))),
      code_challenge_method: "S256",
    }),
  );
}

/** Takes a code, or a one-time link's token, out of the address. Null if there is neither. */
export function finishSignIn(): Promise<void> | null {
  const link = new URLSearchParams(location.hash.slice(1)).get("sign-in");
  const answer = new URLSearchParams(location.search);
  if (link) return redeemLink(link);
  return answer.has("state") ? redeemCode(answer) : null;
}

async function redeemLink(token: string) {
  history.replaceState(null, "", location.pathname + location.search);
  const options = { body: { token }, anonymous: true };
  storeToken((await json<{ token: string }>("api/v1/sign-in", options)).token);
}

async function redeemCode(answer: URLSearchParams) {
  const { state, verifier, from } = JSON.parse(sessionStorage.getItem(ATTEMPT) ?? "{}");
  const code = answer.get("code");
  sessionStorage.removeItem(ATTEMPT);
  history.replaceState(null, "", from ?? location.pathname);
  if (!code || answer.get("state") !== state) throw new HubError("It was begun in another tab");
  const grant = { ...CLIENT, grant_type: "authorization_code", code, code_verifier: verifier };
  const options = { body: new URLSearchParams(grant), anonymous: true };
  storeToken((await json<{ access_token: string }>("oauth/token", options)).access_token);
}

export async function signOut() {
  // This browser forgets the token even if the hub cannot be told.
  await request("api/v1/sign-out", { body: {} }).catch(() => null);
  history.replaceState(null, "", "./");
  storeToken(null);
}
