import { lazy } from "react";
import { LivePage } from "../fleet/LivePage";

/** The hub serves these paths too: see its `pages.py`. */
export const PAGES = [
  { path: "", title: "Map", needs: "Positions/Read", View: LivePage },
  {
    path: "replay",
    title: "Replay",
    needs: "Positions/Read",
    View: lazy(() => import("../replay/ReplayPage")),
  },
  {
    path: "zones",
    title: "Zones",
    needs: "Geofences/Read",
    View: lazy(() => import("../zones/ZonesPage")),
  },
  {
    path: "trips",
    title: "Trips",
    needs: "Trips/Read",
    View: lazy(() => import("../trips/TripsPage")),
  },
  {
    path: "alerts",
    title: "Alerts",
    needs: "Alerts/Read",
    View: lazy(() => import("../alerts/AlertsPage")),
  },
  {
    path: "reports",
    title: "Reports",
    needs: "Reports/Read",
    View: lazy(() => import("../reports/ReportsPage")),
  },
  {
    path: "connections",
    title: "Connections",
    needs: "OperatorHealth/Read",
    View: lazy(() => import("../connections/ConnectionsPage")),
  },
  {
    path: "admin",
    title: "Admin",
    needs: "Users/Read",
    View: lazy(() => import("../admin/AdminPage")),
  },
  {
    path: "profile",
    title: "Profile",
    needs: "Profile/Read",
    View: lazy(() => import("../profile/ProfilePage")),
  },
];
