#pragma once

#include "region/traffic.h"

/* Fills in what the traffic says of attempts that were lost for good. `routes` may be NULL. */
void sc_traffic_count_losses(ScTraffic *traffic, const ScRegions *regions, const ScRoutes *routes);
