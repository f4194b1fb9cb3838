export default function SearchDialog(_props: {
  baseUrl: string;
  versions: Record<string, string>;
  navigate(href: string): void;
  onClose(): void;
}) {
  return null;
}
