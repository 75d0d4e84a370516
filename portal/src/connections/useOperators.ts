import type { ResultOf } from "gql.tada";
import { graphql, type RowOf, useAsk } from "../api/graphql";

export const REFRESH_MS = 5000;
const REFRESH_MS_EACH = 30;

const HEALTHS = graphql(
  `{ operatorStatuses { id name enabled health errorMessage vehicles backfillPending } }`,
);
export const OPERATOR = graphql(
  `fragment Operator on OperatorVm { id name description contactName email phone address pollSeconds syncIntervalMinutes since protocolTypeId enabled hasCredential health errorCode errorMessage vehicles lagSeconds backfillPending backfillPercent quarantined gaps fixesStored lastSuccessAt }`,
);
const PROVIDERS = graphql(
  `{ providerCapabilities { protocolTypeId protocol displayName positionHistory deviceCatalog connectivityPing receives signIn credentialFields { name help secret default choices } } }`,
);

export type Operator = ResultOf<typeof OPERATOR>;
export type Health = RowOf<typeof HEALTHS>;
export type Provider = RowOf<typeof PROVIDERS>;

/** Every page watches all of them, so the more there are, the less often. */
export const useOperators = () =>
  useAsk(
    HEALTHS,
    {},
    {
      refetchInterval: ({ state: { data = [] } }) =>
        Math.max(REFRESH_MS, (data as Health[]).length * REFRESH_MS_EACH),
    },
  );
export const useProviders = () => useAsk(PROVIDERS);

export const isFailing = ({ health }: Health) => health === "DEGRADED" || health === "OFFLINE";
