import "ledge-side-scroller";

export function Game({ seed, onTime }: { seed: number; onTime?: (ticks: number) => void }) {
  return (
    <tce-side-scroller
      init-seed={seed}
      init-intro={false}
      difficulty="hard"
      style={{ width: 600 }}
      onledge-finish={(event) => onTime?.(event.detail.ticks)}
    />
  );
}

export function Locked({ locked, onEvent }: { locked?: boolean; onEvent: (text: string | null) => void }) {
  return (
    <tce-side-scroller
      mode="watch"
      locked={locked}
      onledge-start={(event) => onEvent(event.type)}
      onledge-pause={(event) => onEvent(event.type)}
      onledge-error={(event) => onEvent(event.detail.attribute)}
    />
  );
}

export function Pair({ seed, level }: { seed: number | null; level: string | null }) {
  return (
    <>
      <tce-side-scroller level={level} init-seed={seed} ghost={null} />
      <tce-side-scroller init-seed={seed} level={level} init-intro={null} />
    </>
  );
}

// @ts-expect-error: the types know the difficulties.
export const wrong = <tce-side-scroller difficulty="brutal" />;
