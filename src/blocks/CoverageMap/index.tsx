export { TileMap as CoverageMap } from '../../features/clients/TileMap';
