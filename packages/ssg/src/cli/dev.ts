export async function runDev(_o: object): Promise<void> {}
