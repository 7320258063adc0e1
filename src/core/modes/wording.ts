/** Fixed sentences and names that both front ends use, so that one thing has one name. */

/** How a review opens when the host had nothing to confess. */
export const HONEST_HOST = "The host was honest: it had one word all along, and never dodged.";
