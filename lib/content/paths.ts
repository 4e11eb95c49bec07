import type { Ref } from "./content.ts";

export function questionPath({ category, id }: Ref): string {
  return `/admin/content/${category}/${id}`;
}

export function picturePath({ category, id }: Ref): string {
  return `/admin/media/${category}/${id}`;
}
