/** True in the files that `make dist` writes, and missing under the dev server. */
declare var RELEASE_BUILD: true | undefined;
