/** How the board looks in every mode: its picture, and the order of its keys. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Toggle } from "../../core/web/forms.tsx";
import { readSaved, writeSaved } from "../../core/web/saved.ts";

/** What the player has chosen. */
export interface Look {
  readonly gentle?: boolean;
  readonly qwerty?: boolean;
}

const KEY = "settings/board";
const listeners = new Set<(look: Look) => void>();

/** The look, kept up to date with the settings. */
export function useLook(): Look {
  const [look, setLook] = useState(() => readSaved<Look>(KEY) ?? {});
  useEffect(() => {
    listeners.add(setLook);
    return () => void listeners.delete(setLook);
  }, []);
  return look;
}

/** The settings for the look. `isGentle` is set where the picture is balloons whatever they say. */
export function LookFields({ isGentle }: { readonly isGentle?: boolean }): JSX.Element {
  const look = useLook();
  const change = (changed: Look) => {
    writeSaved(KEY, { ...look, ...changed });
    for (const listener of listeners) listener({ ...look, ...changed });
  };
  return (
    <>
      {!isGentle && (
        <Toggle
          label="Balloons, not gallows"
          on={!!look.gentle}
          onToggle={(gentle) => change({ gentle })}
        />
      )}
      <Toggle label="QWERTY keys" on={!!look.qwerty} onToggle={(qwerty) => change({ qwerty })} />
    </>
  );
}
