/** Choosing the host of "You ask". */
import type { JSX } from "preact";
import * as v from "valibot";
import { useSettings } from "../../core/web/quick-store.ts";
import { ASK_HOSTS, hostSchema } from "../modes/ask-hosts.ts";
import type { AskHost } from "../rules/ask/round.ts";

const askingSettings = v.object({ host: v.optional(hostSchema, "fair") });

interface HostsProps {
  readonly legend: string;
  readonly chosen: AskHost;
  onChoose(host: AskHost): void;
}

/** The host that the player last chose, and a way to choose another. */
export function useHost(): [AskHost, (host: AskHost) => void] {
  const [{ host }, change] = useSettings("settings/asking", askingSettings);
  return [host, (host) => change({ host })];
}

/** Each host, with what it does. */
export function Hosts({ legend, chosen, onChoose }: HostsProps): JSX.Element {
  return (
    <fieldset class="ask-hosts">
      <legend>{legend}</legend>
      {Object.entries(ASK_HOSTS).map(([host, about]) => (
        <label key={host}>
          <input
            type="radio"
            name="host"
            checked={host === chosen}
            onChange={() => onChoose(host as AskHost)}
          />
          <strong>{host}</strong> <span class="quiet">{about}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** The same, for a screen that has no round yet. */
export function HostChoice(): JSX.Element {
  const [host, choose] = useHost();
  return <Hosts legend="Host" chosen={host} onChoose={choose} />;
}
