import { graphql, type RowOf, useAsk } from "../api/graphql";

const REFRESH_MS = 5000;

const OPERATORS = graphql(
  `{ operatorStatuses { id name description contactName email phone address pollSeconds syncIntervalMinutes since protocolTypeId enabled hasCredential health errorCode errorMessage vehicles lagSeconds backfillPending backfillPercent quarantined gaps fixesStored lastSuccessAt } }`,
);
const PROVIDERS = graphql(
  `{ providerCapabilities { protocolTypeId protocol displayName positionHistory deviceCatalog connectivityPing receives signIn credentialFields { name help secret default choices } } }`,
);

export type Operator = RowOf<typeof OPERATORS>;
export type Provider = RowOf<typeof PROVIDERS>;

export const useOperators = () => useAsk(OPERATORS, {}, { refetchInterval: REFRESH_MS });
export const useProviders = () => useAsk(PROVIDERS);

export const isFailing = ({ health }: Operator) => health === "DEGRADED" || health === "OFFLINE";
