import type { Body, Call, Credential, Part } from '../../../../../shared/src/openapi/call.ts';

/** A call as the reader has filled it in so far. Its credentials hold only placeholders. */
export interface Draft {
  call: Call;
  /** The servers that the operation names. Credentials are shared only with operations that name the same. */
  realm: string;
  files: Map<Body | Part, File>;
}

interface Login {
  user: string;
  secret: string;
}

/** The only place where credentials are kept. */
const logins = new Map<string, Login>();

export function findLogin({ realm }: Draft, { scheme }: Credential): Login {
  const key = `${realm} ${scheme}`;
  const login = logins.get(key) ?? { user: '', secret: '' };
  logins.set(key, login);
  return login;
}

/** A credential that is not filled in keeps its placeholder in a sample, and is left out of a request. */
export function completeCall(draft: Draft, purpose: 'sample' | 'request'): Call {
  const credentials = draft.call.credentials.flatMap((credential): Credential[] => {
    const { user, secret } = findLogin(draft, credential);
    if (credential.kind === 'certificate') return [credential];
    if (!user && !secret) return purpose === 'sample' ? [credential] : [];
    return [credential.kind === 'key' ? { ...credential, secret } : { ...credential, user, secret }];
  });
  return { ...draft.call, credentials };
}
