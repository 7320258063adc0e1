/** How the board looks in every mode: its picture, and the order of its keys. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { Infer } from "../../core/schemas.ts";
import { Toggle } from "../../core/web/forms.tsx";
import { openQuickStore } from "../../core/web/quick-store.ts";

const lookSchema = v.object({ gentle: v.optional(v.boolean()), qwerty: v.optional(v.boolean()) });

/** What the player has chosen. */
export type Look = Infer<typeof lookSchema>;

const KEY = "settings/board";
const looks = openQuickStore(lookSchema);

/** The look, kept up to date with the settings. */
export function useLook(): Look {
  const [look, setLook] = useState(() => looks.peek(KEY));
  useEffect(() => looks.watch(() => setLook(looks.peek(KEY))), []);
  return look ?? {};
}

/** The settings for the look. `isGentle` is set where the picture is balloons whatever they say. */
export function LookFields({ isGentle }: { readonly isGentle?: boolean }): JSX.Element {
  const look = useLook();
  const change = (changed: Look) => looks.change(KEY, (old) => ({ ...old, ...changed }));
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
