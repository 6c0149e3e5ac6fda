export function isUniversalVttName(fileName: string): boolean {
  return /\.(dd2vtt|df2vtt|uvtt)(\.json|\.txt)?\s*$/i.test(fileName);
}

export function isPictureName(fileName: string): boolean {
  return /\.(png|jpe?g|jfif|webp)\s*$/i.test(fileName);
}
