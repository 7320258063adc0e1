/** Follows the address, and shows its screen. */
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { useLoad } from "../../core/web/load.ts";
import { Notices } from "../../core/web/notices.tsx";
import { Page, Problem } from "../../core/web/page.tsx";
import { screenFor } from "./routes.ts";

/** The whole app. */
export function App(): JSX.Element {
  const [hash, setHash] = useState(location.hash);
  const [crash, recover] = useErrorBoundary();
  useEffect(() => {
    const follow = () => {
      setHash(location.hash);
      recover();
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const { value, problem } = useLoad(async () => ({ ...(await screenFor(hash)), hash }), [hash]);
  const failure = problem ?? (crash && String(crash));
  return (
    <>
      {failure ? (
        <Page title="Something went wrong">
          <Problem text={`This screen could not be shown. Reload to try again. (${failure})`} />
        </Page>
      ) : (
        value && <value.Screen key={value.hash} path={value.path} />
      )}
      <Notices />
    </>
  );
}
