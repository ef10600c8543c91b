import './house-controls.ts';
import './rule-links.ts';
