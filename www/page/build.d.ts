/** Which build wrote this file: `make dist` or `make serve`. A plain `trunk serve` leaves it undefined. */
declare var BUILD: 'release' | 'serve' | undefined;
