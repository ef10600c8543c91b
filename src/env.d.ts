declare namespace App {
  interface Locals {
    /** The MDX file being rendered. */
    file?: string;
    /** The id of the rule by whose end a chapter has filled the screen. */
    fold?: string;
  }
}
