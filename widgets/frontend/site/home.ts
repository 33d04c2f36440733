import { keepForOffline, offerNewPupil } from "./common";

offerNewPupil();
keepForOffline();
