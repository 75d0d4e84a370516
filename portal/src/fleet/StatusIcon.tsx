import { SHAPES, STATUS_COLORS, shapeOf } from "./symbols";
import type { Status } from "./vehicle";

interface Props {
  status: Status;
  course?: number | null;
  size?: number;
}

export function StatusIcon({ status, course = 45, size = 20 }: Props) {
  const shape = shapeOf(status, course);
  return (
    <svg viewBox="0 0 24 24" width={size} height={size} style={{ flex: "none" }} aria-hidden="true">
      <path
        d={SHAPES[shape]}
        fill={STATUS_COLORS[status]}
        transform={shape === "arrow" ? `rotate(${course} 12 12)` : undefined}
      />
    </svg>
  );
}
