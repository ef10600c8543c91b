import './house-controls.ts';
import './light-dismiss.ts';
import './not-loaded.ts';
import './offline.ts';
import './preview-trigger.ts';
import './rule-links.ts';
import './search-trigger.ts';
