declare namespace App {
  interface Locals {
    /** The MDX file being rendered. */
    file?: string;
  }
}
