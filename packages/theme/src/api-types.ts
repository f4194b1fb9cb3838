export interface ApiContent {
  title: string;
}
