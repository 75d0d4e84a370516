export interface Position {
  transporterId: string;
  deviceName: string;
  externalId: string;
  deviceDateTime: string;
  latitude: number;
  longitude: number;
  speed: number | null;
  course: number | null;
  address: string | null;
  city: string | null;
  attributes: {
    ignition: boolean | null;
    odometerKm: number | null;
    hourmeter: number | null;
    temperature: number | null;
  } | null;
}

export interface Operator {
  id: string;
  name: string;
  health: "UNKNOWN" | "HEALTHY" | "DEGRADED" | "OFFLINE" | "DISABLED";
  errorMessage: string | null;
  vehicles: number;
  lagSeconds: number | null;
  backfillPending: number;
}

export interface PortalSettings {
  mapStyleUrl: string | null;
}
