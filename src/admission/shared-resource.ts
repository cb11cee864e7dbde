/**
 * SharedResource divides something limited, such as memory, among callers. Any caller may take all
 * that is free. So that this cannot lock the others out, a caller who stays within an equal share
 * of the limit is admitted as if the largest holder held nothing. The total can therefore reach
 * twice the limit.
 */
export class SharedResource {
  total = 0;
  private readonly holdings = new Map<unknown, number>();

  constructor(private readonly limit: number) {}

  hasRoom(holder: unknown, amount: number): boolean {
    if (this.total + amount <= this.limit) return true;
    const holders = this.holdings.size + Number(!this.holdings.has(holder));
    return (
      this.heldBy(holder) + amount <= this.limit / holders &&
      this.total + amount - Math.max(...this.holdings.values()) <= this.limit
    );
  }

  add(holder: unknown, amount: number): void {
    const held = this.heldBy(holder) + amount;
    if (held === 0) this.holdings.delete(holder);
    else this.holdings.set(holder, held);
    this.total += amount;
  }

  private heldBy(holder: unknown): number {
    return this.holdings.get(holder) ?? 0;
  }
}
